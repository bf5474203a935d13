earmark_add_layer(base PUBLIC Qt6::Core Threads::Threads)

earmark_add_layer(audio USES base PRIVATE PkgConfig::FFmpeg)

earmark_add_layer(spectral USES base PRIVATE PkgConfig::FFTW)

earmark_add_layer(labels USES base PRIVATE ${CSV_LIBRARY})

earmark_add_layer(metrics USES labels)
