# Applies the rules in order, and prints what they find.

function table_apply_count_rules() {
    rule_floating_point()
    rule_negative_remainder()
    rule_absolute_value()
    rule_negative_when_unsigned()
    rule_not_reduced()
    rule_sum_overflows(1)
    rule_count_overflows()
    rule_rounding()
    rule_sum_overflows(0)
}

# The rules for counts come twice, as a problem's own rule may uncover a second fault.
function table_apply_answer_rules() {
    rule_earlier_case()
    if (!table_count_open() && crashed_on == "")
        return
    if (modulus) {
        rule_other_modulus()
        table_apply_count_rules()
    } else {
        rule_floating_point()
        rule_modulus_unset()
    }
    own_rules()
    if (modulus)
        table_apply_count_rules()
    rule_base_case()
    rule_shared_memo()
    rule_negative_number()
}

function table_apply_time_rules(    is_settled) {
    is_settled = rule_quadratic_time() || rule_slow_io() || own_time_rules()
    if (!is_settled)
        rule_exponential_time()
}

# A rule that returns 1 explains the whole failure, so no later rule is applied.
function table_apply_rules(    is_settled) {
    is_settled = rule_python_2() || rule_visual_studio() || !runs
    is_settled = is_settled || rule_text_for_number()
    is_settled = is_settled || rule_crash_in_thread()
    is_settled = is_settled || rule_windows_format()
    is_settled = is_settled || rule_unset_variable()
    is_settled = is_settled || rule_reads_a_file()
    is_settled = is_settled || rule_no_output()
    is_settled = is_settled || rule_count_taken_for_case()
    is_settled = is_settled || rule_printed_twice()
    is_settled = is_settled || rule_goes_on()
    if (is_settled)
        return
    rule_extra_output()
    rule_stops_early()
    rule_letter_case()
    rule_few_decimals()
    rule_last_decimals()
    rule_wrapped(32)
    rule_wrapped(64)
    rule_large_answers()
    rule_other_order()
    is_settled = rule_differs_between_runs() || rule_same_answer()
    if (!is_settled)
        table_apply_answer_rules()
    if (verdict[runs] == "TLE")
        table_apply_time_rules()
}

# A finding about other inputs is printed only after one that explains the input shown, and says so.
function table_print(    i, tag, picture) {
    if (table_leader)
        print "finding " table_headline[table_leader] ". " table_text[table_leader]
    for (i = 1; i <= table_finding_count; i++) {
        if (i != table_leader && !table_is_elsewhere[i])
            print "finding " table_headline[i] ". " table_text[i]
        else if (i != table_leader && table_leader)
            print "finding " table_headline[i] ". This one is about other inputs. " table_text[i]
    }
    for (tag in table_tags)
        print "tag " tag
    if (verdict[table_shown] == "WA")
        picture = own_picture(run_input[table_shown], table_answer[table_shown])
    if (picture != "")
        print "picture " picture
}

END {
    table_source = table_join_source(1, table_source_lines + 0)
    last_bytes = table_fact["last_bytes"] + 0
    table_apply_rules()
    table_print()
}
