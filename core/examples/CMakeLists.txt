# Each example is also a test, which passes if the output matches.
function(add_example name expected)
  add_executable(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE wayfield)
  add_test(NAME example_${name} COMMAND example_${name})
  set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

add_example(eight_puzzle "^867254301 takes 31 moves\n123456870 cannot be solved\n$")
add_example(road_map "^Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest: 418 km\n$")
add_example(knight "^\\(0, 0\\) to \\(100, 100\\) takes 68 moves\n$")
