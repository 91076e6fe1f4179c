toepoke_folder(story light PUBLIC toepoke_assets)
