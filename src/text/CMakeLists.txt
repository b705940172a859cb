find_package(yaml-cpp REQUIRED)
puri_layer(text fmt::fmt ICU::uc yaml-cpp)
puri_embed_assets(puri_text)
