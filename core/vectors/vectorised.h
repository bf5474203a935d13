#pragma once

// One copy of the function for each width of vector, chosen when the program loads. Nothing can switch AVX-512 off
// then, so the benchmark of older processors builds without it.
#if !defined(__x86_64__) || !defined(__GLIBC__) || defined(__clang__)
#define EARMARK_VECTORISED
#elif defined(EARMARK_WITHOUT_AVX512)
#define EARMARK_VECTORISED __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define EARMARK_VECTORISED __attribute__((flatten, target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#endif
