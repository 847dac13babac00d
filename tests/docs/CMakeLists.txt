set(run_manual ${KILN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/run_manual.py ${PROJECT_BINARY_DIR})
add_test(NAME "docs: the commands run, and the links lead somewhere" COMMAND ${run_manual})
add_test(NAME "docs: the commands for the sample projects run too" CONFIGURATIONS Long COMMAND ${run_manual} --samples)
set_tests_properties("docs: the commands run, and the links lead somewhere" PROPERTIES TIMEOUT 900)
set_tests_properties("docs: the commands for the sample projects run too" PROPERTIES LABELS long TIMEOUT 3600)

if(KILN_INSTRUMENTS)
    # The sanitizers map terabytes, and are slow.
    set(caps --no-caps)
endif()
add_test(NAME "docs: each limit holds, and is named"
         COMMAND ${KILN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/past_limits.py ${PROJECT_BINARY_DIR} ${caps})
set_tests_properties("docs: each limit holds, and is named" PROPERTIES TIMEOUT 900)

add_test(NAME "docs: includes keep the architecture's order"
         COMMAND ${KILN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/dependency_order.py)
