# A header for all layers. It needs no Qt, so that the engine builds alone.
add_library(earmark_vectors INTERFACE)
set_target_properties(earmark_vectors PROPERTIES EARMARK_VISIBLE_LAYERS vectors)
