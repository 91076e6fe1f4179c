toepoke_folder(screens light PUBLIC toepoke_lab toepoke_imports toepoke_replay toepoke_story toepoke_input toepoke_widgets toepoke_audio toepoke_overlay
               PRECOMPILE console.hpp menu_screen.hpp)
