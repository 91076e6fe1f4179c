toepoke_folder(workshop light PUBLIC toepoke_catalogue)
