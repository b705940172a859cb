puri_layer(hunt puri_reference GMP::gmpxx)
