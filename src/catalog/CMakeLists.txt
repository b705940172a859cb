puri_layer(catalog puri_judge $<TARGET_NAME_IF_EXISTS:puri_problems>)
