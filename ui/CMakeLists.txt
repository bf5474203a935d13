earmark_add_layer(jobs QOBJECTS USES workflows PUBLIC Qt6::Widgets)

earmark_add_layer(widgets QOBJECTS PUBLIC Qt6::Widgets)

earmark_add_layer(preferences QOBJECTS USES jobs widgets)

earmark_add_layer(document QOBJECTS USES jobs)

earmark_add_layer(playback QOBJECTS USES audio PRIVATE Qt6::Multimedia PkgConfig::RubberBand)

earmark_add_layer(timeline QOBJECTS USES document jobs playback spectral widgets)

earmark_add_layer(scenes QOBJECTS USES timeline)

earmark_add_layer(events QOBJECTS USES timeline widgets)

earmark_add_layer(classes QOBJECTS USES timeline widgets)

earmark_add_layer(recordings QOBJECTS USES document widgets)

earmark_add_layer(figures QOBJECTS USES jobs plots widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)

earmark_add_layer(comparison QOBJECTS USES document figures jobs runs)

earmark_add_layer(workspace QOBJECTS USES document figures jobs runs widgets)

earmark_add_layer(detection QOBJECTS USES batch workspace)

earmark_add_layer(review QOBJECTS USES teaching timeline workspace)

earmark_add_layer(merging QOBJECTS USES review teams)

earmark_add_layer(grid QOBJECTS USES review)

earmark_add_layer(probing_pages QOBJECTS USES probing timeline workspace)

earmark_add_layer(scoring_pages QOBJECTS USES scoring workspace)

earmark_add_layer(training QOBJECTS USES comparison runs scenes widgets
                  PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)

earmark_add_layer(exchange QOBJECTS USES document jobs)

earmark_add_layer(window QOBJECTS USES preferences exchange events classes recordings review grid training workspace
                  detection merging probing_pages scoring_pages)
