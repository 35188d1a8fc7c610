add_library(lab_widgets STATIC)
add_folder_sources(lab_widgets)
target_link_libraries(lab_widgets PUBLIC lab_models Qt6::Widgets PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
target_compile_definitions(lab_widgets PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_precompile_headers(lab_widgets PRIVATE <QtWidgets>)

file(GLOB icons CONFIGURE_DEPENDS ../resources/icons/*.svg)
qt_add_resources(lab_widgets icons PREFIX / BASE ../resources FILES ${icons})
