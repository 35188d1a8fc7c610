add_library(lab_redis STATIC)
add_folder_sources(lab_redis)
target_link_libraries(lab_redis PUBLIC Qt6::Core PRIVATE Qt6::Network PkgConfig::Hiredis)
qt_add_resources(lab_redis lua PREFIX / BASE ../../resources FILES ../../resources/lua/batch.lua)
