/* Apple's compiler brings these for __builtin_cpu_supports, and zig cc does not. */
unsigned __cpu_model[4], __cpu_features2[3]; /* NOLINT(bugprone-reserved-identifier) */
