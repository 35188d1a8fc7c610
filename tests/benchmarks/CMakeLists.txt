add_executable(lab_bare_window BareWindow.cpp)
target_link_libraries(lab_bare_window PRIVATE Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(lab_bare_window PRIVATE QCUSTOMPLOT_USE_LIBRARY)

add_executable(lab_benchmark Benchmark.cpp BulkWork.cpp Keys.cpp LiveCharts.cpp Races.cpp Surveys.cpp)
set_target_properties(lab_benchmark PROPERTIES UNITY_BUILD ON)
target_link_libraries(lab_benchmark PRIVATE lab_app)
add_dependencies(lab_benchmark lab_bare_window keyspace-lab)
