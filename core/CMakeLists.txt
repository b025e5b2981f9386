file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(wayfield ${sources})
add_library(wayfield::wayfield ALIAS wayfield)
target_include_directories(wayfield PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_compile_features(wayfield PUBLIC cxx_std_20)
# A fused multiply-add rounds once, not twice, and would give a run on weights another checksum.
target_compile_options(wayfield PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

# The library with the headers that are not installed, for the bindings, tests and benchmarks.
add_library(wayfield_internal INTERFACE)
target_link_libraries(wayfield_internal INTERFACE wayfield)
target_include_directories(wayfield_internal INTERFACE src)

if(EMSCRIPTEN)
  # A visitor waits for every byte. So kernels are built for speed, other loops for both, and the rest for size.
  string(JOIN "|" kernels
    "field/(field\\.|field_repair|field_build\\.|tile|free|drift|starts|live|classic|bulk|hex)"
    "grid/(world_weights|cost_map|terrain_areas|legend)"
    "search/(best_first|field_of_view|kernels/|regions)"
    "paint/(sprites|sampling|smoothing|hexagons|terrain_layer|field_layer|jam_layer|own_terrain|weight_shading)"
    "sim/(disc_(crowd|bins|ground|units|faults|steering)|jams)"
    "io/(packed_map|terrain_text)")
  string(JOIN "|" loops
    "grid/world"
    "search/(bidirectional|closest|goals|grid_search|trace|jump_points|sight|pathfinder|landmarks|range|reach|smooth)"
    "sim/(crowd|simulation\\.|targets)"
    "paint/")
  foreach(source ${sources})
    if(NOT source MATCHES "/src/(${kernels})")
      if(source MATCHES "/src/(${loops})")
        set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Os)
      else()
        set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Oz)
      endif()
    endif()
  endforeach()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/wayfield)
install(TARGETS wayfield EXPORT wayfield INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/wayfield TYPE INCLUDE)
install(EXPORT wayfield FILE wayfield-config.cmake NAMESPACE wayfield:: DESTINATION ${package})
write_basic_package_version_file(wayfield-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/wayfield-config-version.cmake DESTINATION ${package})

if(WAYFIELD_FUZZ)
  add_subdirectory(fuzz)
elseif(WAYFIELD_DEVELOP)
  add_subdirectory(bench)
  if(NOT EMSCRIPTEN)
    add_subdirectory(examples)
    add_subdirectory(tests)
  endif()
endif()
