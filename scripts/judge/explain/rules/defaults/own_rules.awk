function own_rules() {
}
