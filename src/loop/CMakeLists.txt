toepoke_folder(loop usual PUBLIC toepoke_foresight)
