puri_layer(hunt puri_judge puri_spec puri_run GMP::gmpxx)
