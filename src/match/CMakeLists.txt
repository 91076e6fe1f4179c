toepoke_folder(match tick PUBLIC toepoke_ball PRIVATE box2d::box2d)
