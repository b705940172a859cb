puri_layer(code puri_build)
