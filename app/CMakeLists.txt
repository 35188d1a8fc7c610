set(layer_precompiled_header widgets_pch)
add_layer(app EXCEPT "/app/(main\\.cpp$|launcher/)" USES widgets/lessons models/catalogue)
target_compile_definitions(app PRIVATE KEYSPACE_LAB_VERSION="${PROJECT_VERSION}")

add_executable(keyspace-lab main.cpp)
target_link_libraries(keyspace-lab PRIVATE app)

# It starts users' programs; see models/programs/launch/LauncherProtocol.h.
add_executable(keyspace-lab-launcher)
add_folder_sources(keyspace-lab-launcher ${CMAKE_CURRENT_SOURCE_DIR}/launcher)
set_target_properties(keyspace-lab-launcher PROPERTIES AUTOMOC OFF)
target_link_libraries(keyspace-lab-launcher PRIVATE PkgConfig::Seccomp)
add_dependencies(keyspace-lab keyspace-lab-launcher)
