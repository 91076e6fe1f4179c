toepoke_folder(core PUBLIC fmt::fmt)
