/* [solve] and [sweep]. */
// clang-format off

// clang-format on
