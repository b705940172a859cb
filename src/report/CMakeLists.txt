puri_layer(report puri_text $<TARGET_NAME_IF_EXISTS:puri_hunt> $<TARGET_NAME_IF_EXISTS:puri_catalog>)
