function own_picture(text, answer) {
    return ""
}
