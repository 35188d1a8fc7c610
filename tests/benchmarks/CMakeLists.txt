# These are not in the default build. packaging/benchmark.sh builds them, and so does .ci/run.

add_executable(lab_bare_window BareWindow.cpp)
target_link_libraries(lab_bare_window PRIVATE Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(lab_bare_window REUSE_FROM widgets_pch)

add_executable(lab_benchmark ../support/Proxy.cpp)
add_folder_sources(lab_benchmark ${CMAKE_CURRENT_SOURCE_DIR} EXCEPT "/BareWindow")
target_link_libraries(lab_benchmark PRIVATE app Qt6::Network)
target_precompile_headers(lab_benchmark REUSE_FROM widgets_pch)
target_compile_definitions(lab_benchmark PRIVATE SOURCE_PATH="${PROJECT_SOURCE_DIR}")
add_dependencies(lab_benchmark lab_bare_window keyspace-lab)
