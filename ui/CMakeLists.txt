# QScintilla comes with no package for CMake.
add_library(QScintilla UNKNOWN IMPORTED GLOBAL)
set_target_properties(QScintilla PROPERTIES IMPORTED_LOCATION ${QSCINTILLA_LIBRARY})
target_include_directories(QScintilla INTERFACE ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(QScintilla INTERFACE Qt6::PrintSupport Qt6::Widgets)

gridwright_qt_library(gridwright_ui
    FOLDERS paint editor book lessons robot homework window
    LINK gridwright_core_qt QScintilla Qt6::PrintSupport Qt6::Svg Qt6::Widgets
    PRECOMPILE <QAbstractScrollArea> <QApplication> <QBoxLayout> <QDialog> <QDir> <QLabel> <QMenu> <QMouseEvent> <QPainter>
        <QToolButton> <QUndoStack>)
set_target_properties(gridwright_ui PROPERTIES AUTOMOC ON)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/en/* ${PROJECT_SOURCE_DIR}/docs/ru/*)
qt_add_resources(gridwright_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
