#pragma once

#define GL_GLEXT_PROTOTYPES
#include METTLE_GL_HEADER

#include <utility>

namespace mettle {

/// Owns a texture that is filtered linearly.
class Texture {
 public:
  Texture() = default;
  /// The texels are bytes. With none, it is left to be filled.
  Texture(int width, int height, GLint format, const void* texels, GLint wrap = GL_CLAMP_TO_EDGE) {
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA,
                 format == GL_RGBA16F ? GL_FLOAT : GL_UNSIGNED_BYTE, texels);
    for (const GLenum filter : {GLenum{GL_TEXTURE_MIN_FILTER}, GLenum{GL_TEXTURE_MAG_FILTER}})
      glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum axis : {GLenum{GL_TEXTURE_WRAP_S}, GLenum{GL_TEXTURE_WRAP_T}})
      glTexParameteri(GL_TEXTURE_2D, axis, wrap);
  }
  ~Texture() {
    if (name_ != 0) glDeleteTextures(1, &name_);
  }
  Texture(Texture&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Texture& operator=(Texture&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }

  /// For a half-float texture.
  void fillRows(int first, int count, int width, const float* texels) const {
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, width, count, GL_RGBA, GL_FLOAT, texels);
  }

  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

}  // namespace mettle
