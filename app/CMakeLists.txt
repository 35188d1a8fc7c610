set(layer_precompiled_header widgets_pch)
add_layer(app EXCEPT "/main\\.cpp$" USES widgets/lessons models/catalogue)
target_compile_definitions(app PRIVATE KEYSPACE_LAB_VERSION="${PROJECT_VERSION}")

add_executable(keyspace-lab main.cpp)
target_link_libraries(keyspace-lab PRIVATE app)
