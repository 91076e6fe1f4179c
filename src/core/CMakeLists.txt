toepoke_simulation_folder(core PUBLIC fmt::fmt)
