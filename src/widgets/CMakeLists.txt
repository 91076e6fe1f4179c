toepoke_folder(widgets light PUBLIC toepoke_view toepoke_saves)
