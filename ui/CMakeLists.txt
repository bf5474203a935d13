earmark_add_layer(document QOBJECTS USES workflows PUBLIC Qt6::Widgets)

earmark_add_layer(playback QOBJECTS USES audio PRIVATE Qt6::Multimedia)

earmark_add_layer(timeline QOBJECTS USES document playback spectral)
