puri_layer(judge puri_text $<TARGET_NAME_IF_EXISTS:puri_spec> $<TARGET_NAME_IF_EXISTS:puri_run>)
