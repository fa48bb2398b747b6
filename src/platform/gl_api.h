/* The part of OpenGL 3.3 that the game uses, looked up at run time so that nothing links to it. */
#ifndef TOMBFALL_PLATFORM_GL_API_H
#define TOMBFALL_PLATFORM_GL_API_H

#include "base/problem.h"

#include <SDL_opengl.h>

#define GL_FUNCTIONS(X)                                                                            \
    X(void, AttachShader, GLuint, GLuint)                                                          \
    X(void, BindBuffer, GLenum, GLuint)                                                            \
    X(void, BindFramebuffer, GLenum, GLuint)                                                       \
    X(void, BindTexture, GLenum, GLuint)                                                           \
    X(void, BindVertexArray, GLuint)                                                               \
    X(void, BlendFunc, GLenum, GLenum)                                                             \
    X(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum)                                  \
    X(void, Clear, GLbitfield)                                                                     \
    X(void, ClearColor, GLfloat, GLfloat, GLfloat, GLfloat)                                        \
    X(void, Disable, GLenum)                                                                       \
    X(void, Scissor, GLint, GLint, GLsizei, GLsizei)                                               \
    X(void, CompileShader, GLuint)                                                                 \
    X(void, CopyTexSubImage2D, GLenum, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei)        \
    X(GLuint, CreateProgram, void)                                                                 \
    X(GLuint, CreateShader, GLenum)                                                                \
    X(void, DeleteShader, GLuint)                                                                  \
    X(void, DrawArrays, GLenum, GLint, GLsizei)                                                    \
    X(void, Enable, GLenum)                                                                        \
    X(void, EnableVertexAttribArray, GLuint)                                                       \
    X(void, FramebufferTexture2D, GLenum, GLenum, GLenum, GLuint, GLint)                           \
    X(void, GenBuffers, GLsizei, GLuint *)                                                         \
    X(void, GenFramebuffers, GLsizei, GLuint *)                                                    \
    X(void, GenTextures, GLsizei, GLuint *)                                                        \
    X(void, GenVertexArrays, GLsizei, GLuint *)                                                    \
    X(void, GetProgramInfoLog, GLuint, GLsizei, GLsizei *, GLchar *)                               \
    X(void, GetProgramiv, GLuint, GLenum, GLint *)                                                 \
    X(void, GetShaderInfoLog, GLuint, GLsizei, GLsizei *, GLchar *)                                \
    X(void, GetShaderiv, GLuint, GLenum, GLint *)                                                  \
    X(GLint, GetUniformLocation, GLuint, const GLchar *)                                           \
    X(void, LinkProgram, GLuint)                                                                   \
    X(void, ShaderSource, GLuint, GLsizei, const GLchar *const *, const GLint *)                   \
    X(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum,             \
      const void *)                                                                                \
    X(void, TexParameteri, GLenum, GLenum, GLint)                                                  \
    X(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum,          \
      const void *)                                                                                \
    X(void, Uniform1f, GLint, GLfloat)                                                             \
    X(void, Uniform1i, GLint, GLint)                                                               \
    X(void, Uniform2fv, GLint, GLsizei, const GLfloat *)                                           \
    X(void, UseProgram, GLuint)                                                                    \
    X(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *)          \
    X(void, Viewport, GLint, GLint, GLsizei, GLsizei)

typedef struct {
#define GL_MEMBER(result, name, ...) result(APIENTRY *(name))(__VA_ARGS__);
    GL_FUNCTIONS(GL_MEMBER)
#undef GL_MEMBER
} GlApi;

/* Looks up the functions of the current context. */
bool gl_api_load(GlApi *gl, Problem *problem);

/* Links shaders/quad.vert with shaders/NAME.frag. Returns 0 on failure. */
GLuint gl_api_program(const GlApi *gl, const char *name, Problem *problem);

#endif
