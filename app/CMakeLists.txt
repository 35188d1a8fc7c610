add_library(lab_app STATIC)
add_folder_sources(lab_app EXCEPT "^main\\.cpp$")
target_link_libraries(lab_app PUBLIC lab_widgets)
target_compile_definitions(lab_app PRIVATE KEYSPACE_LAB_VERSION="${PROJECT_VERSION}")

add_executable(keyspace-lab main.cpp)
target_link_libraries(keyspace-lab PRIVATE lab_app)
