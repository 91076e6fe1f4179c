toepoke_folder(competition PUBLIC toepoke_core)
