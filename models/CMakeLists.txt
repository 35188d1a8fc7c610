add_subdirectory(redis)

add_library(lab_models STATIC)
add_folder_sources(lab_models EXCEPT "^redis/")
target_link_libraries(lab_models PUBLIC lab_redis Qt6::Sql PRIVATE Qt6Keychain::Qt6Keychain ZLIB::ZLIB ${CSV_LIBRARY})
target_include_directories(lab_models SYSTEM PRIVATE ${MSGPACK_INCLUDE_DIR})
target_compile_definitions(lab_models PRIVATE MSGPACK_NO_BOOST)
target_precompile_headers(lab_models PRIVATE <QtCore>)

file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ../resources/lessons/*.md)
qt_add_resources(lab_models lessons PREFIX / BASE ../resources FILES ${lessons})
file(GLOB layouts CONFIGURE_DEPENDS ../resources/layouts/*.json)
qt_add_resources(lab_models layouts PREFIX / BASE ../resources FILES ${layouts})
qt_add_translations(lab_models TS_FILES ../resources/translations/keyspace-lab_zh_CN.ts
    RESOURCE_PREFIX /translations LRELEASE_OPTIONS -silent)
