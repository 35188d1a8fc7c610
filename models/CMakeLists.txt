add_subdirectory(redis)

add_library(lab_models STATIC)
add_folder_sources(lab_models EXCEPT "^redis/")
target_link_libraries(lab_models PUBLIC lab_redis Qt6::Sql)
target_precompile_headers(lab_models PRIVATE <QtCore>)
