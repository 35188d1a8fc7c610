add_executable(lab_bare_window BareWindow.cpp)
target_link_libraries(lab_bare_window PRIVATE Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(lab_bare_window PRIVATE QCUSTOMPLOT_USE_LIBRARY)

add_executable(lab_benchmark ../support/Proxy.cpp)
add_folder_sources(lab_benchmark EXCEPT "^BareWindow")
target_link_libraries(lab_benchmark PRIVATE lab_app Qt6::Network)
add_dependencies(lab_benchmark lab_bare_window keyspace-lab)
