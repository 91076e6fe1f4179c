toepoke_folder(core tick PUBLIC fmt::fmt)
