# With no measure of its own, no case of a problem is a base case.
function size_of(text) {
    return SMALL + 1
}
