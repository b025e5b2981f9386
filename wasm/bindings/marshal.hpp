// How values cross to JavaScript: enums as strings, vectors as arrays, a Result as its value or an Error.
// Each such type is registered once, with the TypeScript that the generated declarations should show for it.
#pragma once

#include <emscripten/bind.h>

#include "names.hpp"

namespace wayfield::bindings {

using emscripten::val;

/// Specialise with `static val toJs(const T&)` and, for arguments, `static T fromJs(const val&)`.
template <class T>
struct Marshal;

template <Named Enum>
struct MarshalByName {
  static val toJs(Enum value) { return val(namesOf<Enum>()[size_t(value)]); }
  static Enum fromJs(const val& value) {
    const std::span names = namesOf<Enum>();
    const auto found = std::find(names.begin(), names.end(), value.as<std::string>());
    if (found == names.end()) val::global("TypeError").new_("Unknown name: " + value.as<std::string>()).throw_();
    return Enum(found - names.begin());
  }
};

template <Named Enum>
struct Marshal<Enum> : MarshalByName<Enum> {};

inline unsigned indexBelow(size_t limit, const val& value) {
  if (value.as<unsigned>() >= limit) val::global("RangeError").new_(val("The index is out of range")).throw_();
  return value.as<unsigned>();
}

/// A built-in terrain goes by its name, and an own one by its index among those.
template <>
struct Marshal<Terrain> {
  static val toJs(Terrain terrain) {
    return terrain < ownTerrain(0) ? MarshalByName<Terrain>::toJs(terrain) : val(size_t(terrain) - kTerrainCount);
  }
  static Terrain fromJs(const val& value) {
    return value.isNumber() ? ownTerrain(indexBelow(kMaxOwnTerrains, value)) : MarshalByName<Terrain>::fromJs(value);
  }
};

/// The union of an enum's names, in TypeScript.
template <Named Enum>
std::string typeOf() {
  std::string type;
  for (const char* name : namesOf<Enum>()) type += std::string(type.empty() ? "(\"" : " | \"") + name + '"';
  return type + ")";
}

template <Named... Enums>
void registerEnums() {
  (emscripten::register_type<Enums>(typeOf<Enums>().c_str()), ...);
}

template <>
struct Marshal<MoverId> {
  static val toJs(MoverId mover) { return val(int(mover)); }
  static MoverId fromJs(const val& value) { return MoverId(indexBelow(kMaxMovers, value)); }
};

/// A copy, since a view of the heap would die when memory grows.
template <class T>
val typedArray(const char* type, std::span<const T> values) {
  const val bytes(emscripten::typed_memory_view(values.size_bytes(), reinterpret_cast<const uint8_t*>(values.data())));
  return val::global(type).new_(bytes.call<val>("slice")["buffer"]);
}

/// Specialise with the typed array that carries a vector of T.
template <class T>
inline constexpr const char* kTypedArray = nullptr;
template <>
inline constexpr const char* kTypedArray<uint8_t> = "Uint8Array";
template <>
inline constexpr const char* kTypedArray<uint16_t> = "Uint16Array";
template <>
inline constexpr const char* kTypedArray<uint32_t> = "Uint32Array";
template <>
inline constexpr const char* kTypedArray<float> = "Float32Array";
template <>
inline constexpr const char* kTypedArray<Vec2> = "Float32Array";
template <>
inline constexpr const char* kTypedArray<Terrain> = "Uint8Array";

template <class T>
struct Marshal<std::vector<T>> {
  static val toJs(const std::vector<T>& values) {
    if constexpr (kTypedArray<T> != nullptr) {
      return typedArray<T>(kTypedArray<T>, values);
    } else {
      return val::array(values.begin(), values.end());
    }
  }

  static std::vector<T> fromJs(const val& array) {
    if constexpr (kTypedArray<T> != nullptr) {
      using Element = std::conditional_t<std::is_enum_v<T>, uint8_t, T>;
      std::vector<T> values(array["length"].as<size_t>());
      val(emscripten::typed_memory_view(values.size(), reinterpret_cast<Element*>(values.data())))
          .call<void>("set", array);
      return values;
    } else {
      return emscripten::vecFromJSArray<T>(array);
    }
  }
};

/// A view of the engine's memory, to be read or filled before the next call. It spares hot calls a copy.
template <class T>
struct Borrowed {
  std::span<const T> values;
};

template <class T>
struct Marshal<Borrowed<T>> {
  static val toJs(const Borrowed<T>& view) {
    return val(emscripten::typed_memory_view(view.values.size(), view.values.data()));
  }
};

/// Memory that calls fill and lend out in turn.
template <class T>
std::span<T> scratch(size_t size) {
  static std::vector<T> memory;
  if (memory.size() < size) memory.resize(size);
  return std::span(memory).first(size);
}

/// As x, y pairs.
inline Borrowed<int32_t> borrowPoints(std::span<const Point> points) {
  const std::span pairs = scratch<int32_t>(2 * points.size());
  std::copy_n(reinterpret_cast<const int32_t*>(points.data()), pairs.size(), pairs.begin());
  return {pairs};
}

/// Points that the caller has put in intScratch() as x, y pairs. They last until the scratch memory is next used.
inline std::span<const Point> listedPoints(size_t first, size_t count) {
  return {reinterpret_cast<const Point*>(scratch<int32_t>(2 * (first + count)).data()) + first, count};
}

template <class T>
void registerList(const std::string& element) {
  emscripten::register_type<std::vector<T>>((element + "[]").c_str());
}

template <class T>
void registerTypedArray() {
  emscripten::register_type<std::vector<T>>((std::string(kTypedArray<T>) + "<ArrayBuffer>").c_str());
}

template <class T>
struct Marshal<Result<T>> {
  static val toJs(const Result<T>& result) {
    return result ? val(*result) : val::global("Error").new_(result.error().message);
  }
};

template <class T>
void registerResult(const std::string& value) {
  emscripten::register_type<Result<T>>((value + " | Error").c_str());
}

/// What a call returns that has no value but can fail.
EMSCRIPTEN_DECLARE_VAL_TYPE(Fault);

inline Fault faultOf(const std::optional<Error>& error) {
  return Fault(error ? val::global("Error").new_(error->message) : val::undefined());
}

template <class T>
concept Marshalled = !std::is_const_v<T> && requires(const T& value) {
  Marshal<T>::toJs(value);
};

}  // namespace wayfield::bindings

template <wayfield::bindings::Marshalled T>
struct emscripten::internal::BindingType<T> {
  using WireType = EM_VAL;

  static WireType toWireType(const T& value, rvp::default_tag /*policy*/) {
    return wayfield::bindings::Marshal<T>::toJs(value).release_ownership();
  }
  static T fromWireType(WireType wire) { return wayfield::bindings::Marshal<T>::fromJs(val::take_ownership(wire)); }
};
