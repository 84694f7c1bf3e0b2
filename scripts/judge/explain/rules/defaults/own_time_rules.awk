function own_time_rules() {
    return 0
}
