toepoke_folder(assets light PUBLIC toepoke_files toepoke_match)
