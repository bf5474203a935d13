add_subdirectory(vectors)

earmark_add_layer(base USES vectors PUBLIC Qt6::Core Threads::Threads)

earmark_add_layer(language USES base)

earmark_add_layer(audio USES base PRIVATE PkgConfig::FFmpeg)

earmark_add_layer(spectral USES base PRIVATE PkgConfig::FFTW)
target_compile_options(earmark_spectral PRIVATE -fopenmp-simd)

earmark_add_layer(labels USES base PRIVATE ${CSV_LIBRARY})

earmark_add_layer(metrics USES labels)

earmark_add_layer(synthesis USES labels PRIVATE PkgConfig::RubberBand)

add_subdirectory(learning)

earmark_add_layer(embedding USES spectral learning PRIVATE PkgConfig::FFTW)
# Sums vectorise only if their terms may be reordered. NaN and infinity keep their meaning.
set(reordered_sums -fassociative-math -fno-signed-zeros -fno-trapping-math -fno-math-errno -ffp-contract=fast)
target_compile_options(earmark_embedding PRIVATE ${reordered_sums})

earmark_add_layer(model USES base learning)

earmark_add_layer(project USES labels PRIVATE SQLite3::SQLite3)

earmark_add_layer(workflows USES language audio spectral metrics synthesis model project PRIVATE Qt6::Network)

earmark_add_layer(plots USES workflows)

earmark_add_layer(teams USES plots)

earmark_add_layer(batch USES plots)

earmark_add_layer(runs USES plots workflows)

earmark_add_layer(scoring USES runs)

earmark_add_layer(teaching USES embedding scoring)
target_compile_options(earmark_teaching PRIVATE ${reordered_sums})

earmark_add_layer(probing USES embedding scoring)
