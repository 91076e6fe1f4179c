toepoke_folder(imports light PUBLIC toepoke_catalogue PRIVATE nlohmann_json::nlohmann_json)
