puri_layer(hunt puri_judge puri_spec puri_languages GMP::gmpxx)
