puri_layer(text fmt::fmt ICU::uc)
puri_embed_assets(puri_text)
