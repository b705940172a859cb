puri_layer(text $<TARGET_NAME_IF_EXISTS:puri_fmt> fmt::fmt ICU::uc yaml-cpp)
puri_embed_assets(puri_text)
