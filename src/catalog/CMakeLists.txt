puri_layer(catalog puri_judge puri_problems)
