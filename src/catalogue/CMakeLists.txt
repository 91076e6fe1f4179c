toepoke_folder(catalogue light PUBLIC toepoke_assets toepoke_game
               PRECOMPILE data_files.hpp ../files/yaml.hpp ../game/setup.hpp)
