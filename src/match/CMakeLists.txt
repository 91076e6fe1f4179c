toepoke_simulation_folder(match PUBLIC toepoke_ball PRIVATE box2d::box2d)
